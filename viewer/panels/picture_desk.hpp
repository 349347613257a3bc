// The window's choice of quality and of users' models: what the settings remember, what the command
// line lays over that, and the menu entries that change it.
#pragma once

#include "viewer/panels/desktop/menu.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/render/picture_style.hpp"
#include "viewer/scene/picture_wishes.hpp"

namespace rally {

class PictureDesk {
 public:
  explicit PictureDesk(Shell& shell) : shell_(shell) {}

  // Reads the models, and warns of each that cannot be used. `automatic` suits the driver.
  void start(PictureWishes wishes, Quality automatic);

  [[nodiscard]] PictureStyle style() const;
  void add_to(MenuEntries& entries);

  // Throws std::invalid_argument if it cannot be used, and then leaves all as it was.
  void use_model(const ModelChoice& choice);

 private:
  void read_models();
  void forget_model(const std::string& part);
  void ask_for_model(const std::string& part);
  void add_model_entries(MenuEntries& entries);
  void add_adjustments(MenuEntries& entries);

  Shell& shell_;
  PictureWishes wishes_;
  Quality automatic_ = Quality::fast;
  std::shared_ptr<const OwnModels> models_;
  std::optional<ModelChoice> latest_;  // that was chosen, for tipping and turning
};

}  // namespace rally
