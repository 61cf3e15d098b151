# shellcheck shell=bash
# The Debian packages behind each command, and the function that installs the missing ones.
# shellcheck disable=SC2034  # The scripts that source this file read the lists.

game_packages=(
  g++ cmake ninja-build
  libsdl2-dev libglm-dev python3-glad libimgui-dev libstb-dev
  libtomlplusplus-dev libcli11-dev nlohmann-json3-dev libfmt-dev libpugixml-dev
  libsndfile1-dev libsoxr-dev libkissfft-dev
  fontconfig libfontconfig-dev fonts-inter fonts-league-spartan
  libgl1 libegl1 libgl1-mesa-dri
)
test_packages=(catch2 fonts-droid-fallback)
sanitizer_packages=(clang libclang-rt-dev llvm)
windows_packages=(g++-mingw-w64-x86-64-posix)
lint_packages=(clang clang-format clang-tidy glslang-tools shellcheck)

# What other systems call the game's packages. Nothing is installed on those.
fedora_packages=(
  gcc-c++ cmake ninja-build SDL2-devel glm-devel python3-glad2 imgui-devel
  stb-devel tomlplusplus-devel cli11-devel json-devel fmt-devel pugixml-devel libsndfile-devel
  soxr-devel kiss-fft-devel fontconfig-devel rsms-inter-fonts mesa-dri-drivers
)
arch_packages=(
  gcc cmake ninja sdl2-compat glm glad stb tomlplusplus cli11 nlohmann-json fmt pugixml
  libsndfile libsoxr kissfft fontconfig inter-font mesa
)

install_missing() {
  if ! command -v apt-get >/dev/null; then
    cat >&2 <<ADVICE
This system has no apt, so install what the build needs yourself.
  Fedora: sudo dnf install ${fedora_packages[*]}
  Arch:   sudo pacman -S --needed ${arch_packages[*]}; and imgui from the AUR
  Others: their equivalents of $*
It also needs the fonts Inter SemiBold and League Spartan Bold, each as a file of its own.
ADVICE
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
