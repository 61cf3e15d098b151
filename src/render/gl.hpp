// Move-only owners of OpenGL objects.
#pragma once

#include <span>
#include <string_view>
#include <utility>

#include <glad/gl.h>

#include "heartline/track/geometry.hpp"

namespace heartline {

class GlName {
 public:
  enum class Kind { Buffer, VertexArray, Texture, Renderbuffer, Framebuffer, Program, Sampler };

  explicit GlName(Kind kind);
  GlName(GlName&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  GlName& operator=(GlName&& other) noexcept;
  ~GlName();

  GLuint get() const { return name_; }

 private:
  Kind kind_;
  GLuint name_ = 0;
};

class Program {
 public:
  /// `defines` goes in after each source's #version line, and each library is a second source
  /// for its stage. Throws with the driver's log.
  Program(std::string_view vertex, std::string_view fragment, std::string_view defines = "",
          std::string_view vertexLibrary = "",
          std::initializer_list<std::string_view> fragmentLibraries = {});

  void use() const { glUseProgram(name_.get()); }

  // These set a uniform of the program in use.
  void set(const char* uniform, double value) const;
  void set(const char* uniform, const Vec2& value) const;
  void set(const char* uniform, const Vec3& value) const;
  void set(const char* uniform, const Mat4& value) const;
  void set(const char* uniform, std::span<const float> values) const;
  void set(const char* uniform, std::span<const glm::vec4> values) const;
  void setWhole(const char* uniform, int value) const;
  void setUnit(const char* sampler, int unit) const { setWhole(sampler, unit); }

 private:
  GlName name_{GlName::Kind::Program};
};

/// A framebuffer that draws into one smoothly filtered texture, of colour or of depth.
class TextureTarget {
 public:
  TextureTarget(const glm::ivec2& size, GLenum format);

  GLuint texture() const { return texture_.get(); }
  GLuint framebuffer() const { return framebuffer_.get(); }
  const glm::ivec2& size() const { return size_; }
  /// Sets the viewport too.
  void drawInto() const;
  void bind(int unit) const;

 private:
  glm::ivec2 size_;
  GlName framebuffer_{GlName::Kind::Framebuffer};
  GlName texture_{GlName::Kind::Texture};
};

/// A framebuffer with colour and depth, and the texture that its samples resolve to.
class SmoothTarget {
 public:
  SmoothTarget(const glm::ivec2& size, GLenum format, int samples);

  const glm::ivec2& size() const { return resolved_.size(); }
  void drawInto() const;
  /// The same, for a program that reads the depths, and must not be drawing into them.
  void drawIntoColours() const;
  const TextureTarget& resolve() const;
  /// The same, with its depths bound to that unit.
  const TextureTarget& resolveWithDepths(int unit) const;

 private:
  TextureTarget resolved_;
  int samples_;
  GlName framebuffer_{GlName::Kind::Framebuffer};
  GlName colour_{GlName::Kind::Renderbuffer};
  GlName depth_{GlName::Kind::Renderbuffer};
  GlName resolvedDepth_{GlName::Kind::Texture};
  GlName withDepths_{GlName::Kind::Framebuffer};  ///< Of the resolved colours and depths.
};

inline constexpr int depthUnit = 4;

void bindTexture(const GlName& texture, int unit, GLenum kind = GL_TEXTURE_2D);

/// Runs the program in use over the whole viewport, with that on the first unit.
void fillFrom(const TextureTarget& source);

void copyColour(GLuint from, GLuint to, const glm::ivec2& size);

}  // namespace heartline
