#pragma once

#include "core/readers/cpp/Token.h"

#include <memory>
#include <utility>

namespace propscope::cpp {

/// A vector of tokens whose room is made ahead, so that adding one is two stores. With std::vector's check and the
/// call that it brings, adding tokens took a seventh of the header reader's instructions.
class TokenBuffer {
public:
    void makeRoom(std::size_t count)
    {
        const std::size_t used = size();
        if (used + count <= m_capacity)
            return;
        m_capacity = std::max(used + count, 2 * m_capacity);
        auto larger = std::make_unique_for_overwrite<Token[]>(m_capacity);
        m_end = std::copy_n(m_tokens.get(), used, larger.get());
        m_tokens = std::move(larger);
    }
    /// There must be room.
    void add(Token token) { *m_end++ = token; }
    /// For writing tokens in place; `extendTo` then takes them in.
    Token* end() { return m_end; }
    void extendTo(Token* end) { m_end = end; }
    void truncate(std::size_t count) { m_end = m_tokens.get() + count; }

    std::size_t size() const { return static_cast<std::size_t>(m_end - m_tokens.get()); }
    std::size_t capacity() const { return m_capacity; }
    const Token* data() const { return m_tokens.get(); }
    const Token& operator[](std::size_t index) const { return m_tokens[index]; }
    Token& operator[](std::size_t index) { return m_tokens[index]; }
    const Token& back() const { return m_end[-1]; }
    Token& back() { return m_end[-1]; }

private:
    std::unique_ptr<Token[]> m_tokens;
    Token* m_end = nullptr;
    std::size_t m_capacity = 0;
};

} // namespace propscope::cpp
