import { download } from "../../kit/download.js";
import { toast } from "../../kit/toast.js";
import { askRooms } from "../../net/api.js";

/** @param {{code: string, token: string}} seat @param {number} number */
export function saveRecord({ code, token }, number, game = "slaphappy") {
  askRooms(`/${code}/records/${number}`, { token }).then(
    (record) =>
      download(
        new Blob([JSON.stringify(record)], { type: "application/json" }),
        `${game}-${code}-${number}.json`,
      ),
    (refusal) => toast(refusal.message, { bad: true }),
  );
}
