"""Gemini's computer use for a phone. The model library asks only for the desktop's."""

from dataclasses import replace

from google.genai.types import (
    ComputerUseDict,
    Environment,
    GenerateContentResponse,
    ImageConfigDict,
    ToolConfigDict,
    ToolDict,
)
from pydantic_ai import ModelResponse
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.google import GoogleModel, GoogleModelSettings


class MobileGoogleModel(GoogleModel):
    def _get_tool_config(
        self, model_request_parameters: ModelRequestParameters, model_settings: GoogleModelSettings
    ) -> tuple[list[ToolDict] | None, ToolConfigDict | None, ImageConfigDict | None]:
        tools, tool_config, image_config = super()._get_tool_config(model_request_parameters, model_settings)
        for tool in tools or ():
            if "computer_use" in tool:
                tool["computer_use"] = ComputerUseDict(environment=Environment.ENVIRONMENT_MOBILE)
        return tools, tool_config, image_config

    def _process_response(
        self, response: GenerateContentResponse, model_request_parameters: ModelRequestParameters, messages: object = ()
    ) -> ModelResponse:
        """Leave the calls as Gemini made them, rather than read them as a desktop's."""
        return super()._process_response(response, replace(model_request_parameters, native_tools=[]))
