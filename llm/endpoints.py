"""Where models live: the configuration file's endpoints, and specs such as `openai:NAME`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import yaml
from pydantic import AfterValidator, AliasChoices, Field, field_validator, model_validator

from ..core.errors import InputError
from ..core.files import read_yaml, validate
from ..core.policy import EditableModel
from ..core.text import fold

DEFAULT_CONFIG = Path("mlbench.yaml")
LOCAL, BATCH, OPENAI = "hf", "batch", "openai"
# The decoder chooses its own batches from the calls that are waiting.
LOCAL_CONCURRENCY = 256
# Caps and the reading of replies rest on these.
_RESERVED_FIELDS = {"model", "messages", "max_tokens", "max_completion_tokens", "response_format", "stream", "n"}


def origin_of(url: str) -> str:
    """A URL's scheme, host and port, which hold no secret. Empty where it is no URL."""
    try:
        parts = urlsplit(url)
        is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return ""
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}" if is_url and re.fullmatch(r"\S+", url) else ""


def _parse_scalars(value: Any) -> Any:
    """Options with their numbers and booleans parsed. Our YAML reader leaves strings, and options have no schema."""
    if isinstance(value, dict):
        return {name: _parse_scalars(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [_parse_scalars(inner) for inner in value]
    try:
        scalar = yaml.safe_load(value) if isinstance(value, str) else value
    except yaml.YAMLError:
        return value
    return scalar if isinstance(scalar, bool | int | float) or value == "null" else value


class Price(EditableModel):
    """The price of a million tokens, in the currency in which `--max-cost` is given."""

    input: float = Field(ge=0, allow_inf_nan=False)
    output: float = Field(ge=0, allow_inf_nan=False)

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return (input_tokens * self.input + output_tokens * self.output) / 1e6


_FREE = Price(input=0, output=0)


class Endpoint(EditableModel):
    url: str = Field("", validation_alias=AliasChoices("url", "base_url"))
    key_variable: str = ""
    """The name of the environment variable that holds the key."""
    api_version: str = ""
    """Makes this an Azure endpoint, on which a model's name is its deployment's."""
    concurrency: int = Field(16, ge=1, le=1000)
    timeout: float = Field(300, gt=0, allow_inf_nan=False)
    reasoning_tokens: int = Field(2000, ge=0)
    """Tokens to reason in, which are added to each request's `max_tokens`."""
    options: Annotated[dict[str, Any], AfterValidator(_parse_scalars)] = {}
    """Further fields for each request's body, such as `reasoning_effort`."""
    refuses: tuple[Literal["max_tokens", "temperature", "seed", "json_schema", "json_object"], ...] = ()
    """The parameters that its models do not take, so that no request has to fail to find that out."""
    prices: dict[str, Price] = {}

    @model_validator(mode="before")
    @classmethod
    def _holds_no_key(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and any(fold(name) in ("key", "api key", "apikey") for name in fields):
            raise ValueError(
                "keys stay out of this file. Put it in an environment variable, and name that in key_variable"
            )
        return fields

    @field_validator("url")
    @classmethod
    def _is_a_url(cls, url: str) -> str:
        if url and not origin_of(url):
            raise ValueError("is not a URL. Write it like http://localhost:8000/v1")
        return url

    @field_validator("key_variable")
    @classmethod
    def _names_a_variable(cls, written: str) -> str:
        name = written.strip("${}%")
        # Messages repeat the name, so a key pasted here must not pass for one.
        looks_like_a_key = re.search(r"[A-Za-z0-9]{24}", name)
        if name and (looks_like_a_key or not name.isidentifier()):
            raise ValueError("give the name of the variable that holds the key, such as MY_API_KEY, and not the key")
        return name

    @field_validator("options")
    @classmethod
    def _sets_no_reserved_field(cls, options: dict[str, Any]) -> dict[str, Any]:
        if ours := sorted(_RESERVED_FIELDS & options.keys()):
            raise ValueError(f"mlbench sets {ours[0]} itself, so remove it. For longer replies, raise reasoning_tokens")
        return options


@dataclass(frozen=True, eq=False)
class Model:
    endpoint_name: str
    model_name: str
    endpoint: Endpoint
    batch_folder: Path | None = None

    @property
    def name(self) -> str:
        """The name that ledgers, rows and cards record: without a URL, a key or a batch folder."""
        return f"{self.endpoint_name}:{self.model_name}"

    @property
    def is_local(self) -> bool:
        return self.endpoint_name == LOCAL

    @property
    def concurrency(self) -> int:
        return LOCAL_CONCURRENCY if self.is_local else self.endpoint.concurrency


class Config(EditableModel):
    endpoints: dict[str, Endpoint] = {}

    @field_validator("endpoints")
    @classmethod
    def _have_names_and_urls(cls, written: dict[str, Endpoint]) -> dict[str, Endpoint]:
        endpoints: dict[str, Endpoint] = {}
        for name, endpoint in written.items():
            if ":" in name or name.lower() in endpoints:
                raise ValueError(f"'{name}' holds a colon, or is there twice. Rename it")
            if not endpoint.url and name.lower() not in (LOCAL, BATCH, OPENAI):
                raise ValueError(f"'{name}' has no url. Add one")
            endpoints[name.lower()] = endpoint
        return endpoints

    @classmethod
    def load(cls, path: Path | None = None) -> "Config":
        if path is None and not DEFAULT_CONFIG.is_file():
            return cls()
        path = path or DEFAULT_CONFIG
        return validate(cls, read_yaml(path) or {}, path)

    def model(self, spec: str, concurrency: int | None = None) -> Model:
        endpoint_name, _, model_name = (part.strip() for part in spec.partition(":"))
        endpoint_name = endpoint_name.lower()
        if not model_name or endpoint_name not in (LOCAL, BATCH, OPENAI, *self.endpoints):
            named = "".join(f", {name}:NAME" for name in self.endpoints if name not in (LOCAL, BATCH, OPENAI))
            raise InputError(
                f"'{spec}' is not a model. Write openai:NAME, hf:ID_OR_PATH, batch:NAME@DIR{named}, "
                f"or name another endpoint in {DEFAULT_CONFIG}."
            )
        endpoint = self.endpoints.get(endpoint_name, Endpoint())
        if concurrency:
            endpoint = validate(Endpoint, endpoint.model_dump() | {"concurrency": concurrency}, "--concurrency")
        if endpoint_name != BATCH:
            return Model(endpoint_name, model_name, endpoint)
        model_name, _, folder = model_name.partition("@")
        if not model_name or not folder:
            raise InputError(f"'{spec}' needs a model and a folder for its files. Write batch:NAME@DIR.")
        return Model(BATCH, model_name, endpoint, Path(folder).expanduser())

    def price(self, name: str) -> Price | None:
        """The price of the model with this `Model.name`. Local models are free."""
        endpoint_name, _, model_name = name.partition(":")
        prices = self.endpoints[endpoint_name].prices if endpoint_name in self.endpoints else {}
        return prices.get(model_name, _FREE if endpoint_name == LOCAL else None)
