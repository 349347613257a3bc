// The choices about a picture that are no part of the match or the camera.
#pragma once

#include <memory>

#include "viewer/scene/quality.hpp"

namespace rally {

struct OwnModels;

struct PictureStyle {
  Quality quality = Quality::automatic;
  std::shared_ptr<const OwnModels> models;  // may be null
  // A window does not wait for the sharper floor that a close camera needs. An export does.
  bool waits = true;

  friend bool operator==(const PictureStyle&, const PictureStyle&) = default;
};

// These need a current OpenGL context.
bool driver_is_software();
Quality driver_quality();

// A picture can take its time. A video on a software driver cannot.
Quality export_quality(bool video);

}  // namespace rally
