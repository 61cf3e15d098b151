// What both programs' command lines share. Only their main files include this: CLI11 compiles
// slowly.
#pragma once

#include <cstdio>

#include <CLI/CLI.hpp>

#include "heartline/files/rides.hpp"

namespace heartline {

inline constexpr int failedCheck = 1;
inline constexpr int badInput = 2;

/// CLI11's own range check lets NaN through.
inline CLI::Validator numberBetween(double low, double high, const std::string& complaint) {
  return {[=](const std::string& text) {
            const double value = std::strtod(text.c_str(), nullptr);
            return value >= low && value <= high ? "" : complaint;
          },
          ""};
}

/// An option that takes one of the names, in any letter case.
template <typename Value, std::size_t Count, typename Target>
CLI::Option* addChoice(CLI::App& app, const char* flag, const Names<Value, Count>& names,
                       Target& chosen, const char* help) {
  return app
      .add_option_function<std::string>(
          flag, [&](auto& name) { chosen = valueNamed(names, name).value(); }, help)
      ->check(CLI::IsMember(wordsOf(names), CLI::ignore_case));
}

inline void addTraceOptions(CLI::App& app, TraceOptions& options) {
  app.add_option("--scale", options.scale, "Metres to one unit of another tool's file")
      ->check(numberBetween(1e-6, 1e6, "must be from 0.000001 to 1000000"));
  addChoice(app, "--up", upAxes, options.up, "The axis that is up in another tool's file");
}

/// Runs a program's body, and turns what it throws into a message and an exit status.
inline int guarded(const char* program, int (*body)(int, char**), int argc, char** argv) noexcept {
  try {
    return body(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", program, error.what());
    return dynamic_cast<const Unrideable*>(&error) == nullptr ? badInput : failedCheck;
  }
}

}  // namespace heartline
