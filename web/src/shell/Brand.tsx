import logo from "./logo.svg";

export function Brand() {
  return (
    <div className="row">
      <img src={logo} alt="" width={22} height={22} />
      <strong>Roost</strong>
    </div>
  );
}
