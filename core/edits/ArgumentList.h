#pragma once

#include "core/base/Text.h"

#include <optional>

namespace propscope {

/// A macro call such as `UPROPERTY(A, meta = (B))`, edited with its spacing, comments and surrounding text kept.
class ArgumentList {
public:
    /// The list opens at the first parenthesis from `offset` on. No value if it does not open, or does not close.
    static std::optional<ArgumentList> parse(Text text, std::size_t offset = 0);

    /// Goes ahead of `Category=`, `meta=` and the like, where people write flags.
    void add(Text item);
    void remove(Text key);
    /// These edit the list that is the value of `key`, as in `meta = (A, B)`.
    void addTo(Text key, Text item);
    void removeFrom(Text key, Text item);

    std::string toString() const;
    /// From the opening parenthesis to the closing one.
    std::string parenthesised() const;

private:
    void append(Text item);
    void erase(std::size_t index);

    std::string m_before;
    /// Each with the space and comments around it.
    std::vector<std::string> m_items;
    std::string m_after;
};

} // namespace propscope
