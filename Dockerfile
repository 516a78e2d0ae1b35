FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/hexfleet ./cmd/hexfleet && mkdir /out/data

# This base holds little more than the root certificates that Discord needs, and a user who is not root.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/hexfleet /hexfleet
COPY --from=build --chown=nonroot:nonroot /out/data /data
USER nonroot:nonroot
ENV HEXFLEET_DB=/data/hexfleet.db
VOLUME /data
ENTRYPOINT ["/hexfleet"]
CMD ["serve"]
