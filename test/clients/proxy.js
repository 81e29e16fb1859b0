import { once } from "node:events";
import { connect, createServer } from "node:net";

// A TCP proxy whose connections can be dropped, as a network would drop them.
export async function startProxy(target) {
  const { hostname, port } = new URL(`http://${target}`);
  const sockets = new Set();
  const drop = () => sockets.forEach((socket) => socket.destroy());
  const server = createServer((near) => {
    const far = connect(port, hostname);
    for (const [from, to] of [[near, far], [far, near]]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => sockets.delete(from)).pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    host: `127.0.0.1:${server.address().port}`,
    drop,
    close() {
      drop();
      server.close();
    },
  };
}
