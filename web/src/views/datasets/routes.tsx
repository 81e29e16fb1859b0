import { Route, Routes } from "react-router";
import { NotFound } from "~/ui/NotFound";
import { DatasetPage } from "./DatasetPage";
import { DatasetsPage } from "./DatasetsPage";

export default function DatasetsRoutes() {
  return (
    <Routes>
      <Route index element={<DatasetsPage />} />
      <Route path=":name" element={<DatasetPage />} />
      <Route path="*" element={<NotFound what="page" back="/datasets" />} />
    </Routes>
  );
}
