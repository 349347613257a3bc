#include "viewer/render/picture_style.hpp"

#include <epoxy/gl.h>

namespace rally {
namespace {

std::string_view driver_name() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

}  // namespace

bool driver_is_software() {
  return is_software_gl(driver_name());
}

Quality driver_quality() {
  return quality_for_driver(driver_name());
}

Quality export_quality(bool video) {
  return video && driver_is_software() ? Quality::fast : Quality::best;
}

}  // namespace rally
