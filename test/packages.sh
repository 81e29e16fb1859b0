#!/usr/bin/env bash
# Installs the last commit's binary and SDKs far from any source, from packages and from a git URL, and has each run a turn.
set -euo pipefail

source=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
work=$(mktemp -d)
dev=
trap '[ -z "$dev" ] || { kill "$dev"; wait "$dev"; }; chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"

git clone --quiet --bare "file://$source" origin.git
url=file://$work/origin.git
commit=$(git -C origin.git rev-parse HEAD)
module=github.com/roost-server/roost

# Go asks git for the module, and git is sent to the repository here.
export GOPRIVATE=${module%/*} GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0=url.$url.insteadOf GIT_CONFIG_VALUE_0=https://$module
export CGO_ENABLED=0 npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false PIP_DISABLE_PIP_VERSION_CHECK=1

echo "==> Building the packages"
git clone --quiet "$url" clone
make -C clone --no-print-directory release PLATFORMS="$(go env GOOS)/$(go env GOARCH)"
cp clone/bin/release/* .
npm ci --silent --prefix clone/sdk/typescript
npm pack --silent ./clone/sdk/typescript
python3 -m venv builder
builder/bin/pip wheel --quiet --no-deps ./clone/sdk/python

echo "==> Installing the binary"
shasum -a 256 --check SHA256SUMS
mkdir archive && tar -xzf roost_*.tar.gz -C archive
GOBIN=$work/git go install "$module/cmd/roost@$commit"

# Nothing of the user's own is reached: no server, database or provider. In place of Ollama, the server asks itself.
unset "${!ROOST_@}" OPENAI_API_KEY ANTHROPIC_API_KEY
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
export ROOST_DATA_DIR=$work/data ROOST_LISTEN=127.0.0.1:$port OLLAMA_HOST=127.0.0.1:$port
archive/roost init >/dev/null
archive/roost dev >dev.log 2>&1 &
dev=$!
until grep -q 'Roost is running' dev.log; do
  kill -0 "$dev" 2>/dev/null || { dev=; cat dev.log; exit 1; }
  sleep 0.2
done
archive/roost apply -f agents
ROOST_API_KEY=$(archive/roost keys create packages)
export ROOST_API_KEY ROOST_URL=http://$ROOST_LISTEN

# turn NAME COMMAND... runs a program that asks about an order, in the folder NAME.
turn() {
  echo "==> $1"
  (cd "$1" && "${@:2}" "Where is order ORD-10442?") | grep 'is shipped'
}
turn archive ./roost run support
turn git ./roost run support

mkdir go-clone go-git
tee go-clone/main.go >go-git/main.go <<'EOF'
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/roost-server/roost/sdk"
)

func main() {
	client := sdk.NewClient(os.Getenv("ROOST_URL"), os.Getenv("ROOST_API_KEY"))
	execution, err := client.Run(context.Background(), "support", sdk.ExecuteInput{Message: &os.Args[1]})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(execution.Text)
}
EOF
(cd go-clone && go mod init app && go mod edit -require "$module@v0.0.0" -replace "$module=../clone" && go mod tidy)
turn go-clone go run .
rm -rf clone
(cd go-git && go mod init app && go get "$module/sdk@$commit")
turn go-git go run .

for app in npm-pack pnpm-git; do
  mkdir $app && echo '{"type": "module"}' >$app/package.json
  cat >$app/main.js <<'EOF'
import { Roost } from "@roost-server/client";

const roost = new Roost({ url: process.env.ROOST_URL, apiKey: process.env.ROOST_API_KEY });
const { id } = await roost.execute("support", { message: process.argv[2] });
for await (const event of roost.follow(id)) process.stdout.write(event.text ?? "");
EOF
done
(cd npm-pack && npm install --silent ../roost-server-client-*.tgz)
turn npm-pack node main.js
# npm cannot install a folder of a repository. pnpm can, and builds it only if it is allowed to.
client="git+$url#$commit&path:/sdk/typescript"
echo "onlyBuiltDependencies: ['@roost-server/client@$client']" >pnpm-git/pnpm-workspace.yaml
(cd pnpm-git && npx --yes pnpm@10 add --store-dir ../pnpm-store "$client")
turn pnpm-git node main.js

ask='import roost, sys; print(roost.Roost().run("support", sys.argv[1]).text)'
python3 -m venv wheel && wheel/bin/pip install --quiet ./roost_client-*.whl
turn wheel bin/python -c "$ask"
python3 -m venv pip-git && pip-git/bin/pip install --quiet "git+$url#subdirectory=sdk/python"
turn pip-git bin/python -c "$ask"
