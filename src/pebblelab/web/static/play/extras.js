// What other parts add to the play page. Each is called once, as `extra(table, params)`.

import { addHints, addReview, addWayBack } from "../coach/at-table.js";

export const EXTRAS = [addHints, addReview, addWayBack];
