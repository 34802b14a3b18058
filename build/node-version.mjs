/** The same as `engines` in package.json: what Vite and Rolldown need. A built copy runs on any Node from 20 on. */
export function canBuild(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  return major === 20 ? minor >= 19 : major === 22 ? minor >= 12 : major > 22;
}

export const NODE_NEEDED = `Queenside needs Node 20.19 or a later 20, or else 22.12 or later. This is Node ${process.versions.node}.`;
