"""Checks a manifest against Kubernetes' API schema, as the models of its Python client have it."""

import sys

import yaml
from kubernetes import client

PRIMITIVES = {"str": str, "int": int, "bool": bool}
API_VERSIONS = {"Job": "batch/v1", "PersistentVolumeClaim": "v1"}


def faults(value, kind, path):
    """Yields each unknown field, missing field and value of the wrong type."""
    kind = kind.replace("List[", "list[").replace("Dict[", "dict(")
    expected = PRIMITIVES.get(kind, list if kind.startswith("list[") else dict)
    if type(value) is not expected:
        yield f"{path}: expected {kind}, not {value!r}"
    elif expected is list:
        for index, item in enumerate(value):
            yield from faults(item, kind[len("list[") : -1], f"{path}[{index}]")
    elif kind.startswith("dict("):
        for key, item in value.items():
            yield from faults(item, kind[kind.index(",") + 1 : -1].strip(), f"{path}.{key}")
    elif expected is dict:
        yield from _object_faults(value, getattr(client, kind), path)


def _object_faults(value, model, path):
    attributes = {field: attribute for attribute, field in model.attribute_map.items()}
    for field, item in value.items():
        if field in attributes:
            yield from faults(item, model.openapi_types[attributes[field]], f"{path}.{field}")
        else:
            yield f"{path}: unknown field {field}"
    try:
        model(**{attributes[field]: item for field, item in value.items() if field in attributes})
    except ValueError as error:
        yield f"{path}: {error}"


def main(file):
    found = []
    with open(file, encoding="utf-8") as manifest:
        for resource in yaml.safe_load_all(manifest):
            kind = resource["kind"]
            if resource["apiVersion"] != API_VERSIONS[kind]:
                found.append(f"{kind}: apiVersion is not {API_VERSIONS[kind]}")
            found += faults(resource, f"V1{kind}", kind)
    return "\n".join(f"{file}: {fault}" for fault in found) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
