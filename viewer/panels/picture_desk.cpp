#include "viewer/panels/picture_desk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "host/files/user_folders.hpp"
#include "viewer/scene/model_file.hpp"
#include "viewer/scene/own_models.hpp"

namespace rally {
namespace {

constexpr std::array quality_labels{"Automatic", "Fast", "Balanced", "Best"};

bool is_for_one_seat(std::string_view part) {
  return part.starts_with("robot") && part != "robot";
}

std::string label_of(std::string_view part) {
  if (is_for_one_seat(part)) {
    return fmt::format("Robot {}", part.back());
  }
  return part == "robot" ? "All robots"
                         : static_cast<char>(part[0] - 'a' + 'A') + std::string(part.substr(1));
}

}  // namespace

void PictureDesk::start(PictureWishes wishes, Quality automatic) {
  wishes_ = std::move(wishes);
  automatic_ = automatic;
  read_models();
}

void PictureDesk::read_models() {
  std::vector<ModelChoice> choices;
  for (const std::string& text : shell_.settings.models) {
    shell_.toasts.attempt([&] { choices.push_back(parse_model_choice(text)); });
  }
  choices.insert(choices.end(), wishes_.models.begin(), wishes_.models.end());
  models_ = std::make_shared<const OwnModels>(load_own_models(choices));
  latest_.reset();
  for (const OwnModel& model : models_->all) {
    if (model.problem.empty()) {
      latest_ = latest_.value_or(model.choice);
    } else {
      shell_.toasts.warn(model.warning());
    }
  }
}

PictureStyle PictureDesk::style() const {
  return {wishes_.quality.value_or(shell_.settings.quality), models_, false};
}

void PictureDesk::forget_model(const std::string& part) {
  std::erase_if(shell_.settings.models,
                [&](const std::string& text) { return text.starts_with(part + "="); });
  std::erase_if(wishes_.models, [&](const ModelChoice& wish) { return wish.part == part; });
}

void PictureDesk::use_model(const ModelChoice& choice) {
  OwnModel model = load_own_model(choice);
  if (!model.problem.empty()) {
    throw std::invalid_argument(model.problem);
  }
  model.choice.file = std::filesystem::absolute(choice.file);
  latest_ = model.choice;
  forget_model(choice.part);
  shell_.settings.models.push_back(text_of(model.choice));
  OwnModels models = models_ ? *models_ : OwnModels{};
  std::erase_if(models.all, [&](const OwnModel& old) { return old.choice.part == choice.part; });
  // What is for all robots gives way to what is for one.
  models.all.insert(is_for_one_seat(choice.part) ? models.all.end() : models.all.begin(), model);
  models_ = std::make_shared<const OwnModels>(std::move(models));
}

void PictureDesk::ask_for_model(const std::string& part) {
  shell_.files.ask({.title = "Choose a model: " + label_of(part),
                    .filters = {{"3D models", {model_extensions.begin(), model_extensions.end()}}}},
                   [this, part](const std::string& file) {
                     use_model({part, file});
                   });
}

void PictureDesk::add_to(MenuEntries& entries) {
  for (int number = 0; number < std::ssize(quality_labels); ++number) {
    const auto quality = static_cast<Quality>(number);
    const auto choose = [this, quality] {
      wishes_.quality.reset();
      shell_.settings.quality = quality;
    };
    entries.push_back(
        {.menu = Menu::view,
         .label = quality == Quality::automatic
                      ? fmt::format("Automatic ({})", quality_labels[static_cast<int>(automatic_)])
                      : quality_labels[number],
         .run = choose,
         .checked = style().quality == quality,
         .submenu = "Quality"});
  }
  add_model_entries(entries);
}

void PictureDesk::add_model_entries(MenuEntries& entries) {
  for (const bool seats : {false, true}) {
    for (const std::string_view part : model_parts) {
      if (is_for_one_seat(part) != seats) {
        continue;
      }
      const bool own = models_ && std::ranges::any_of(models_->all, [&](const OwnModel& model) {
                         return model.meshes && model.choice.part == part;
                       });
      entries.push_back({.menu = Menu::view,
                         .label = label_of(part) + "…",
                         .run = [this, part] { ask_for_model(std::string(part)); },
                         .checked = own,
                         .submenu = seats ? "Model of one robot" : "Models"});
    }
    if (!seats) {
      add_adjustments(entries);
    }
  }
}

void PictureDesk::add_adjustments(MenuEntries& entries) {
  const auto add = [&](std::string label, bool enabled, std::function<void()> run) {
    entries.push_back({.menu = Menu::view,
                       .label = std::move(label),
                       .run = std::move(run),
                       .enabled = enabled,
                       .submenu = "Models"});
  };
  const std::string name = latest_ ? std::filesystem::path(latest_->file).filename() : "the model";
  ModelChoice tipped = latest_.value_or(ModelChoice{});
  ModelChoice turned = tipped;
  tipped.up = (tipped.up.value_or(0) + 1) % std::ssize(up_axes);
  turned.turn_deg = (turned.turn_deg + 90) % 360;
  add("", true, {});
  add("Turn " + name, latest_.has_value(), [this, turned] { use_model(turned); });
  add("Tip " + name + " over", latest_.has_value(), [this, tipped] { use_model(tipped); });
  add("Use the built-in models", true, [this] {
    shell_.settings.models.clear();
    wishes_.models.clear();
    read_models();
    if (!models_->all.empty()) {
      shell_.toasts.tell("The models in " + models_folder().string() +
                         " stay while they are there");
    }
  });
}

}  // namespace rally
