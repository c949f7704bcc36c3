# One image for every service. From the repository's root:
#   docker build --file deploy/Dockerfile --tag stillcart:0.1.0 .
ARG PYTHON_IMAGE=python:3.11-slim-bookworm

FROM ${PYTHON_IMAGE} AS build
RUN python -m venv /opt/stillcart
WORKDIR /source
COPY . .
# Such as bedrock or vertex, with commas between them.
ARG EXTRAS=
RUN /opt/stillcart/bin/pip install --no-cache-dir --constraint constraints.txt ".${EXTRAS:+[$EXTRAS]}"

FROM ${PYTHON_IMAGE}
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin stillcart \
    && install --directory --owner stillcart --group stillcart /var/lib/stillcart
COPY --from=build /opt/stillcart /opt/stillcart
COPY deploy/healthcheck.py /opt/stillcart/healthcheck.py
ENV PATH=/opt/stillcart/bin:$PATH PYTHONUNBUFFERED=1
# A number, because Kubernetes cannot tell from a name that the user is not root.
USER 10001:10001
WORKDIR /var/lib/stillcart
# No shell in between, so that SIGTERM reaches the service and it drains.
ENTRYPOINT ["stillcart"]
CMD ["--help"]
