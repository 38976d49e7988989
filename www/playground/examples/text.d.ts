/** The build imports a YAML file as its text. */
declare module "*.yaml" {
  const text: string;
  export default text;
}
