export const core: { v1: { Pod: new (name: string, args: { spec?: { containers: { name: string }[] } }) => object } };
