#pragma once

#include "core/edits/Replacement.h"

namespace propscope {

/// Edits the arguments of a macro call such as `UPROPERTY(A, meta = (B))`. Every byte that an edit does not need, and
/// every comment, stays where it is. Keys compare without case.
class MacroEditor {
public:
    /// The arguments open at the first parenthesis from `macroOffset` on. If they do not, edits do nothing.
    MacroEditor(Text text, std::size_t macroOffset);

    /// A flag goes ahead of `Category=`, `meta=` and the like; an item with a value goes ahead of `meta=`.
    void add(Text item);
    void remove(Text key);
    /// Adds `item` in the place of `key`, if that is there.
    void replace(Text key, Text item);
    /// These edit the list that is the value of `key`, as in `meta = (A, B)`. An item replaces one of its own key.
    void addTo(Text key, Text item);
    void removeFrom(Text key, Text item);

    /// From the macro's name to its closing parenthesis.
    Text macro() const;
    /// What turns the given text into the edited one.
    std::vector<Replacement> replacements() const;

private:
    struct Item {
        /// Without the space and comments around it.
        Span span;
        /// Of the comma or the closing parenthesis that follows.
        std::size_t separator = 0;
    };
    struct List {
        std::size_t open = 0;
        std::size_t close = 0;
        std::vector<Item> items;
    };

    /// Without items, and with `close` at zero, if no list opens within the span.
    List listIn(Span span) const;
    List arguments() const { return listIn(Span::between(m_macroOffset, m_text.size())); }
    /// The number of items if none has the key.
    std::size_t find(const List& list, Text key, std::size_t from = 0) const;
    void insert(const List& list, std::size_t index, Text item);
    void erase(const List& list, std::size_t index);
    void eraseAndTidy(std::size_t begin, std::size_t end);
    void splice(std::size_t begin, std::size_t end, Text text = {});

    static constexpr std::uint32_t kInserted = ~std::uint32_t{0};

    std::string m_text;
    std::size_t m_macroOffset;
    std::size_t m_givenSize;
    /// For each byte of m_text, its offset in the given text.
    std::vector<std::uint32_t> m_origins;
};

} // namespace propscope
