export const core = { v1: { Pod: class {} } };
