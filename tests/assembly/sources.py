"""Deployments and their files, as tests need them."""

from assembly_service.compiling.compiler import compile_bundle
from assembly_service.compiling.source_files import read_roles
from service_kit.config import Config


def bundle_of(role, **settings):
    config = Config.model_validate({role.partition(".")[0]: settings})
    (source,) = (each for each in read_roles(config) if each.label == role)
    return compile_bundle(source, {})


def write_skill(folder, name, front="", body="Do it well."):
    (folder / name).mkdir(parents=True)
    lines = f"\ufeff---\nname: {name}\ndescription: About {name}.\n{front}---\n\n{body}\n"
    (folder / name / "SKILL.md").write_bytes(lines.replace("\n", "\r\n").encode())
