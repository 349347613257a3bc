#include "viewer/render/headless_context.hpp"

#include <epoxy/egl.h>

#include <array>
#include <stdexcept>

namespace rally {
namespace {

[[noreturn]] void fail() {
  throw std::runtime_error(
      "cannot start OpenGL 3.3 without a display; install Mesa (libegl-mesa0, libgl1-mesa-dri)");
}

}  // namespace

HeadlessContext::HeadlessContext() {
  // Epoxy aborts on a call that the system lacks, so ask first.
  if (!epoxy_has_egl() ||
      !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
    fail();
  }
  display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) {
    fail();
  }
  eglBindAPI(EGL_OPENGL_API);
  // The core profile is the default.
  constexpr std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                                          3, EGL_NONE};
  context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
  if (context_ == EGL_NO_CONTEXT) {
    fail();
  }
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
}

// The display is one for the whole process and may serve other contexts, so it stays.
HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace rally
