// Linked into sanitized programs that draw. Once the GL driver is unloaded, what its own variables
// still held counts as leaked, and no report can name its functions.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}
