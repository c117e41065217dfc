// `npm install -g` on a repository runs the build without first installing the tools that it needs.
try {
  await import("tsx/esm/api");
} catch {
  console.error(`midnight-fryer cannot be built here, because npm has not installed its build tools.
To install it globally from a repository, pack it first:

  npm install -g "./$(npm pack --silent git+file:///path/to/midnight-fryer)"
`);
  process.exit(1);
}
