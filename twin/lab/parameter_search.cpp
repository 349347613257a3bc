#include "twin/lab/parameter_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <nlopt.hpp>

#include "twin/lab/tune_guide.hpp"

namespace rally {
namespace {

// Each round searches and then screens its best set. These are its first steps, as shares of the
// parameters' ranges.
constexpr std::array first_steps{0.15, 0.08, 0.04};
constexpr double moves_per_round = 150'000;

// What moving a parameter across its whole range must gain, so that none drifts for nothing.
constexpr double least_gain = 0.02;

constexpr double no_cost_yet = std::numeric_limits<double>::infinity();

struct Screened {
  Parameters parameters;
  DriveStatistics statistics;
};

double span_of(Parameter parameter) {
  return info(parameter).maximum - info(parameter).minimum;
}

Parameters defaults_like(const Parameters& parameters) {
  Parameters defaults;
  defaults.set(Parameter::correction, parameters[Parameter::correction]);
  return defaults;
}

class Search {
 public:
  Search(const TuneRequest& request, const std::stop_token& stop,
         const std::function<void(const TuneProgress&)>& report)
      : request_(request), stop_(stop), report_(report), guide_(request) {}

  std::vector<Finalist> run() {
    find_what_matters();
    if (searched_.empty()) {
      return {};
    }
    choose_origin();
    screen(request_.start);
    for (const double first_step : first_steps) {
      ++round_;
      descend(first_step);
      screen(best_);
    }
    if (std::none_of(screened_.begin() + 1, screened_.end(),
                     [this](const Screened& entry) { return promising(entry); })) {
      screen(half_way());
    }
    return finalists();
  }

 private:
  // Confirming needs room: a set right on the budget would fail it.
  [[nodiscard]] bool promising(const Screened& entry) const {
    return entry.statistics.failure_rate.value <= request_.budget / 2;
  }

  // Whether either end of its range changes the drive at all.
  [[nodiscard]] bool matters(Parameter parameter, DriveOptions options,
                             const DriveStatistics& unchanged) const {
    for (const int value : {info(parameter).minimum, info(parameter).maximum}) {
      options.parameters.set(parameter, value);
      if (tally_drive(options, request_.threads, stop_).statistics() != unchanged) {
        return true;
      }
    }
    return false;
  }

  // A start that is lost at once hides what matters, and good conditions hide the fall-backs.
  void find_what_matters() {
    const double moves = std::clamp(400 * request_.effort, 50.0, 1000.0);
    const DriveOptions given = drive_for(request_, TuneStage::search, request_.start, moves);
    DriveOptions rough = given;
    rough.condition = worst_condition;
    rough.parameters = defaults_like(request_.start);
    const DriveStatistics as_given = tally_drive(given, request_.threads, stop_).statistics();
    const DriveStatistics as_rough = tally_drive(rough, request_.threads, stop_).statistics();
    for (std::size_t number = 0; number < parameter_count; ++number) {
      report_({0, "Finding out which parameters matter"});
      const auto parameter = static_cast<Parameter>(number);
      if (info(parameter).choices == nullptr &&
          (matters(parameter, given, as_given) || matters(parameter, rough, as_rough))) {
        searched_.push_back(parameter);
      }
    }
  }

  // Where every move fails there is no slope to follow, so the defaults get a chance too.
  void choose_origin() {
    Parameters reset = request_.start;
    for (const Parameter parameter : searched_) {
      reset.set(parameter, info(parameter).initial);
    }
    const double start_cost = guide_.cost(request_.start, no_cost_yet, stop_);
    origin_ = guide_.cost(reset, start_cost, stop_) < start_cost ? reset : request_.start;
    best_ = origin_;
  }

  void descend(double first_step) {
    // Subplex needs no slopes, and copes with whole numbers and cliffs.
    nlopt::opt optimiser(nlopt::LN_SBPLX, searched_.size());
    optimiser.set_lower_bounds(0);
    optimiser.set_upper_bounds(1);
    optimiser.set_initial_step(first_step);
    optimiser.set_xtol_abs(0.002);
    optimiser.set_min_objective(objective, this);
    std::vector<double> shares;
    shares.reserve(searched_.size());
    for (const Parameter parameter : searched_) {
      shares.push_back((best_[parameter] - info(parameter).minimum) / span_of(parameter));
    }
    tried_.clear();  // the guide has learned since
    best_cost_ = no_cost_yet;
    round_start_moves_ = guide_.moves_driven();
    try {
      double cost = 0;
      optimiser.optimize(shares, cost);
    } catch (const nlopt::forced_stop&) {
      // The round's work is spent, and `best_` holds its result.
    }
  }

  static double objective(const std::vector<double>& shares, std::vector<double>& /*gradient*/,
                          void* search) {
    return static_cast<Search*>(search)->try_shares(shares);
  }

  double try_shares(const std::vector<double>& shares) {
    const double spent =
        (guide_.moves_driven() - round_start_moves_) / (moves_per_round * request_.effort);
    if (spent >= 1 || stop_.stop_requested()) {
      throw nlopt::forced_stop();
    }
    report_within_round(spent * 0.6, "Searching");
    Parameters parameters = origin_;
    double drift = 0;
    for (std::size_t place = 0; place < searched_.size(); ++place) {
      const Parameter parameter = searched_[place];
      const double value = info(parameter).minimum + shares[place] * span_of(parameter);
      parameters.set(parameter, static_cast<int>(std::lround(value)));
      drift +=
          least_gain * std::abs(parameters[parameter] - origin_[parameter]) / span_of(parameter);
    }
    for (const auto& [earlier, cost] : tried_) {
      if (earlier == parameters) {
        return cost;
      }
    }
    const double cost = drift + guide_.cost(parameters, best_cost_ - drift, stop_);
    tried_.emplace_back(parameters, cost);
    if (cost < best_cost_) {
      best_cost_ = cost;
      best_ = parameters;
    }
    return cost;
  }

  // A long drive, which counts the failures that the guide can only guess at.
  void screen(const Parameters& parameters) {
    if (std::any_of(screened_.begin(), screened_.end(),
                    [&](const Screened& entry) { return entry.parameters == parameters; })) {
      return;
    }
    const DriveOptions options =
        drive_for(request_, TuneStage::screen, parameters,
                  std::min(request_.effort, 2.0) * std::max(8 / request_.budget, 10'000.0));
    const double enough_failed_runs = std::max(30.0, request_.budget * options.moves);
    DriveTally tally;
    std::vector<int> failed_runs;
    drive_runs(options, 0, request_.threads, stop_, [&](const DrivenRun& run) {
      if (std::any_of(run.begin(), run.end(), failed)) {
        failed_runs.push_back(tally.runs());
      }
      tally.add(run);
      report_within_round(0.6 + 0.4 * tally.moves() / options.moves, "Checking on more moves");
      return static_cast<double>(failed_runs.size()) < enough_failed_runs;
    });
    const Screened& entry = screened_.emplace_back(Screened{parameters, tally.statistics()});
    if (promising(entry)) {
      guide_.trust(parameters, stop_);
    } else if (parameters == best_) {
      guide_.remember(failed_runs, entry.statistics.failure_rate.value);
    }
  }

  [[nodiscard]] Parameters half_way() const {
    Parameters parameters = origin_;
    for (const Parameter parameter : searched_) {
      parameters.set(parameter, (origin_[parameter] + best_[parameter]) / 2);
    }
    return parameters;
  }

  // The promising by their time, and then the others by their failures.
  std::vector<Finalist> finalists() {
    const auto rank = [this](const Screened& entry) {
      return std::pair(promising(entry) ? 0 : entry.statistics.failure_rate.value,
                       entry.statistics.time_ratio.value);
    };
    std::stable_sort(screened_.begin() + 1, screened_.end(),
                     [&](const Screened& a, const Screened& b) { return rank(a) < rank(b); });
    const double start_time = screened_.front().statistics.time_ratio.value;
    std::vector<Finalist> list;
    for (auto entry = screened_.begin() + 1; entry != screened_.end(); ++entry) {
      list.push_back({entry->parameters, 1 - entry->statistics.time_ratio.value / start_time});
    }
    return list;
  }

  // Round 0 only screens the start.
  void report_within_round(double share, const char* activity) {
    reported_ = std::max(reported_, (round_ + share - 0.6) / (first_steps.size() + 0.4));
    report_({reported_, activity});
  }

  const TuneRequest& request_;
  const std::stop_token& stop_;
  const std::function<void(const TuneProgress&)>& report_;
  TuneGuide guide_;
  std::vector<Parameter> searched_;
  std::vector<Screened> screened_;  // the start is the first
  Parameters origin_;
  Parameters best_;
  double best_cost_ = no_cost_yet;
  std::vector<std::pair<Parameters, double>> tried_;
  int round_ = 0;
  double round_start_moves_ = 0;
  double reported_ = 0;
};

}  // namespace

std::vector<Finalist> search_parameters(const TuneRequest& request, const std::stop_token& stop,
                                        const std::function<void(const TuneProgress&)>& report) {
  return Search(request, stop, report).run();
}

}  // namespace rally
