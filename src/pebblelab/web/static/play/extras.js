// What other parts add to the play page. Each is called once, as `extra(table, params)`.

export const EXTRAS = [];
