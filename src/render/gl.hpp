// Move-only owners of OpenGL objects.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <glad/gl.h>

#include "heartline/scenery/mesh.hpp"

namespace heartline {

class GlName {
 public:
  enum class Kind { Buffer, VertexArray, Texture, Renderbuffer, Framebuffer, Program };

  explicit GlName(Kind kind);
  GlName(GlName&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  GlName& operator=(GlName&& other) noexcept;
  ~GlName();

  GLuint get() const { return name_; }

 private:
  Kind kind_;
  GLuint name_ = 0;
};

/// Some of a mesh's triangles, as glMultiDrawElements takes them.
struct Stretches {
  std::vector<GLsizei> lengths;
  std::vector<const void*> starts;
  int triangles = 0;
};

class GpuMesh {
 public:
  GpuMesh();
  explicit GpuMesh(const Mesh& mesh) : GpuMesh() { upload(mesh, GL_STATIC_DRAW); }

  void upload(const Mesh& mesh, GLenum usage);
  void draw() const;
  /// Fills `found` with the triangles, a few dozen at a time, whose bounds pass `wanted`.
  void select(const std::function<bool(const Box&)>& wanted, Stretches& found) const;
  void draw(const Stretches& stretches) const;
  void drawLights() const;

  const Vec3& origin() const { return origin_; }
  const Box& bounds() const { return bounds_; }
  int triangles() const { return indexCount_ / 3; }
  int lightTriangles() const { return lightCount_ / 3; }

 private:
  /// The bounds of triangles that follow one another, from the origin.
  struct Cluster {
    glm::vec3 low;
    glm::vec3 high;
  };

  GlName layout_{GlName::Kind::VertexArray};
  GlName vertices_{GlName::Kind::Buffer};
  GlName indices_{GlName::Kind::Buffer};
  Vec3 origin_{0};
  Box bounds_{};
  std::vector<Cluster> clusters_;
  int indexCount_ = 0;
  int lightCount_ = 0;
};

class Program {
 public:
  /// `defines` goes in after each source's #version line, and `library` is a second fragment
  /// source. Throws with the driver's log.
  Program(std::string_view vertex, std::string_view fragment, std::string_view defines = "",
          std::string_view library = "");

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

/// A framebuffer with multisampled colour and depth, and the texture that it resolves to.
class SmoothTarget {
 public:
  SmoothTarget(const glm::ivec2& size, GLenum format);

  const glm::ivec2& size() const { return resolved_.size(); }
  void drawInto() const;
  const TextureTarget& resolve() const;

 private:
  TextureTarget resolved_;
  GlName framebuffer_{GlName::Kind::Framebuffer};
  GlName colour_{GlName::Kind::Renderbuffer};
  GlName depth_{GlName::Kind::Renderbuffer};
};

void copyColour(GLuint from, GLuint to, const glm::ivec2& size);

}  // namespace heartline
