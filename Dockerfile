FROM golang:1.26 AS build
# The image's own setting would refuse a go.mod that asks for a later patch release.
ENV GOTOOLCHAIN=auto CGO_ENABLED=0
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -ldflags="-s -w" -o /roost ./cmd/roost

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /roost /usr/local/bin/roost
# By number, so that Kubernetes can verify runAsNonRoot.
USER 65532:65532
# The default, loopback, cannot be reached from outside the container.
ENV ROOST_LISTEN=0.0.0.0:8080
ENV HF_HOME=/home/nonroot/huggingface
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/roost"]
CMD ["serve"]
