"""Requests to language models. Importing this is cheap: the model library loads with the first request."""

from pytest_phonebench.llm.client import ask
from pytest_phonebench.llm.messages import LOOKS, Call, Computer, Picture, Prompt, Reply, Tool
from pytest_phonebench.llm.pictures import picture

__all__ = ["LOOKS", "Call", "Computer", "Picture", "Prompt", "Reply", "Tool", "ask", "picture"]
