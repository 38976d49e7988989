// What Vite declares for its users.
declare module "*?url" {
  const url: string;
  export default url;
}
