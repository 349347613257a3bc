#include "viewer/render/preset.hpp"

#include "viewer/render/picture_style.hpp"

namespace rally {

std::string Preset::defines() const {
  return std::string(pixel_light ? "#define PIXEL_LIGHT\n" : "") +
         (shadow_map ? "#define SHADOW_MAP\n" : "");
}

Preset preset_of(Quality quality) {
  if (quality == Quality::automatic) {
    return preset_of(driver_quality());
  }
  if (quality == Quality::fast) {
    return {};
  }
  const bool best = quality == Quality::best;
  const bool anisotropic =
      !driver_is_software() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
  return {.samples = best ? 8 : 4,
          .pixel_light = true,
          .shadow_map = best,
          .filtering = {.blends_levels = true, .anisotropic = anisotropic},
          .steep_taps = anisotropic || !best ? 1 : 2,
          .flat_taps = anisotropic ? 1 : 4,
          .most_field_px = best ? 1024.0F : 512.0F,
          .fineness = best ? 4.0F : 2.0F};
}

}  // namespace rally
