#include "gl.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include <glm/gtc/type_ptr.hpp>

namespace heartline {
namespace {

using Log = std::array<char, 2048>;

void attachShader(GLuint program, GLenum stage, std::string_view source, std::string_view defines) {
  std::string text(source);
  text.insert(text.find('\n') + 1, defines);
  const char* characters = text.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &characters, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  Log log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives on until it is detached.
  if (compiled == 0)
    throw std::runtime_error(std::string("OpenGL refused a shader: ") + log.data());
}

void requireComplete() {
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw std::runtime_error("OpenGL cannot draw a picture of this size");
}

}  // namespace

GlName::GlName(Kind kind) : kind_(kind) {
  switch (kind_) {
    case Kind::Buffer: glGenBuffers(1, &name_); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name_); break;
    case Kind::Texture: glGenTextures(1, &name_); break;
    case Kind::Renderbuffer: glGenRenderbuffers(1, &name_); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::Sampler: glGenSamplers(1, &name_); break;
    case Kind::Program: name_ = glCreateProgram(); break;
  }
}

GlName& GlName::operator=(GlName&& other) noexcept {
  std::swap(kind_, other.kind_);
  std::swap(name_, other.name_);
  return *this;
}

GlName::~GlName() {
  switch (kind_) {
    case Kind::Buffer: glDeleteBuffers(1, &name_); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &name_); break;
    case Kind::Texture: glDeleteTextures(1, &name_); break;
    case Kind::Renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::Sampler: glDeleteSamplers(1, &name_); break;
    case Kind::Program: glDeleteProgram(name_); break;
  }
}

Program::Program(std::string_view vertex, std::string_view fragment, std::string_view defines,
                 std::string_view vertexLibrary,
                 std::initializer_list<std::string_view> fragmentLibraries) {
  attachShader(name_.get(), GL_VERTEX_SHADER, vertex, defines);
  attachShader(name_.get(), GL_FRAGMENT_SHADER, fragment, defines);
  if (!vertexLibrary.empty()) attachShader(name_.get(), GL_VERTEX_SHADER, vertexLibrary, defines);
  for (const std::string_view library : fragmentLibraries) {
    if (!library.empty()) attachShader(name_.get(), GL_FRAGMENT_SHADER, library, defines);
  }
  glLinkProgram(name_.get());
  // Mesa would keep each one's syntax tree, which comes to several MiB in all.
  std::array<GLuint, 5> shaders{};
  GLsizei attached = 0;
  glGetAttachedShaders(name_.get(), shaders.size(), &attached, shaders.data());
  for (const GLuint shader : std::span(shaders).first(attached))
    glDetachShader(name_.get(), shader);
  GLint linked = 0;
  glGetProgramiv(name_.get(), GL_LINK_STATUS, &linked);
  if (linked != 0) return;
  Log log{};
  glGetProgramInfoLog(name_.get(), log.size(), nullptr, log.data());
  throw std::runtime_error(std::string("OpenGL refused a shader program: ") + log.data());
}

void Program::set(const char* uniform, double value) const {
  glUniform1f(glGetUniformLocation(name_.get(), uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, const Vec2& value) const {
  glUniform2fv(glGetUniformLocation(name_.get(), uniform), 1, glm::value_ptr(glm::vec2(value)));
}

void Program::set(const char* uniform, const Vec3& value) const {
  glUniform3fv(glGetUniformLocation(name_.get(), uniform), 1, glm::value_ptr(glm::vec3(value)));
}

void Program::set(const char* uniform, const Mat4& value) const {
  glUniformMatrix4fv(glGetUniformLocation(name_.get(), uniform), 1, GL_FALSE,
                     glm::value_ptr(glm::mat4(value)));
}

void Program::set(const char* uniform, std::span<const float> values) const {
  glUniform1fv(glGetUniformLocation(name_.get(), uniform), static_cast<GLsizei>(values.size()),
               values.data());
}

void Program::set(const char* uniform, std::span<const glm::vec4> values) const {
  glUniform4fv(glGetUniformLocation(name_.get(), uniform), static_cast<GLsizei>(values.size()),
               glm::value_ptr(values.front()));
}

void Program::setWhole(const char* uniform, int value) const {
  glUniform1i(glGetUniformLocation(name_.get(), uniform), value);
}

TextureTarget::TextureTarget(const glm::ivec2& size, GLenum format) : size_(size) {
  const bool depth = format == GL_DEPTH_COMPONENT32F;
  bind(0);
  glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0,
               depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                         GL_TEXTURE_2D, texture_.get(), 0);
  if (depth) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  }
  requireComplete();
}

void TextureTarget::drawInto() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glViewport(0, 0, size_.x, size_.y);
}

void TextureTarget::bind(int unit) const {
  bindTexture(texture_, unit);
}

SmoothTarget::SmoothTarget(const glm::ivec2& size, GLenum format, int samples)
    : resolved_(size, format), samples_(samples) {
  glBindTexture(GL_TEXTURE_2D, resolvedDepth_.get());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, size.x, size.y, 0, GL_DEPTH_STENCIL,
               GL_UNSIGNED_INT_24_8, nullptr);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
  glBindFramebuffer(GL_FRAMEBUFFER, withDepths_.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, resolved_.texture(),
                         0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                         resolvedDepth_.get(), 0);
  glBindTexture(GL_TEXTURE_2D, 0);
  requireComplete();
  if (samples == 1) return;
  GLint most = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &most);
  drawInto();
  const auto attach = [&](const GlName& buffer, GLenum storage, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(samples, most), storage, size.x,
                                     size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
  };
  attach(colour_, format, GL_COLOR_ATTACHMENT0);
  attach(depth_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
  requireComplete();
}

void SmoothTarget::drawInto() const {
  glBindFramebuffer(GL_FRAMEBUFFER, samples_ > 1 ? framebuffer_.get() : withDepths_.get());
  glViewport(0, 0, size().x, size().y);
}

void SmoothTarget::drawIntoColours() const {
  samples_ > 1 ? drawInto() : resolved_.drawInto();
}

const TextureTarget& SmoothTarget::resolve() const {
  if (samples_ > 1) copyColour(framebuffer_.get(), resolved_.framebuffer(), size());
  return resolved_;
}

const TextureTarget& SmoothTarget::resolveWithDepths(int unit) const {
  if (samples_ > 1) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, withDepths_.get());
    glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, GL_DEPTH_BUFFER_BIT,
                      GL_NEAREST);
  }
  bindTexture(resolvedDepth_, unit);
  return resolve();
}

void bindTexture(const GlName& texture, int unit, GLenum kind) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(kind, texture.get());
  glActiveTexture(GL_TEXTURE0);
}

void fillFrom(const TextureTarget& source) {
  source.bind(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void copyColour(GLuint from, GLuint to, const glm::ivec2& size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace heartline
