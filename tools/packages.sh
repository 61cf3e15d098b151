# shellcheck shell=bash
# The Debian packages behind each command, and the function that installs the missing ones.
# shellcheck disable=SC2034  # The scripts that source this file read the lists.

game_packages=(
  g++ cmake ninja-build pkg-config
  libsdl2-dev libglm-dev python3-glad libimgui-dev libstb-dev
  libtomlplusplus-dev libcli11-dev nlohmann-json3-dev libfmt-dev libpugixml-dev
  libsndfile1-dev libsoxr-dev libkissfft-dev
  fonts-inter fonts-league-spartan
  libgl1 libegl1 libgl1-mesa-dri
)
test_packages=(catch2)
sanitizer_packages=(clang libclang-rt-dev llvm)
lint_packages=(clang clang-format clang-tidy glslang-tools shellcheck)

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. The build needs its equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Ninja's default of two jobs more than the cores gains nothing, and the test files need the memory.
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
