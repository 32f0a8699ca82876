"""Claude's computer use without the actions that a phone lacks. The model library offers them all."""

from typing import Any, cast

from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.anthropic import AnthropicModel, AnthropicModelSettings


class TouchAnthropicModel(AnthropicModel):
    def _prepare_tools_and_tool_choice(
        self, model_settings: AnthropicModelSettings, model_request_parameters: ModelRequestParameters
    ) -> Any:
        tools, choice = super()._prepare_tools_and_tool_choice(model_settings, model_request_parameters)
        for tool in cast(list[dict[str, Any]], tools):
            if "enable_zoom" in tool:
                tool["enable_zoom"] = False
            elif tool.get("type", "").startswith("computer_toolset"):
                withheld = (model_request_parameters.tool_defs["computer"].metadata or {})["withheld"]
                tool["configs"] = {action: {"enabled": False} for action in withheld}
        return tools, choice
