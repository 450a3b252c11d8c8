#pragma once

#include "core/model/Project.h"

namespace propscope {

/// Whether the two lists of files link to the same types in the same order, each with the same parent, specifiers and
/// enumerators. Members, functions, comments, code and lines may differ.
bool declareSameTypes(std::span<const SourceFile> before, std::span<const SourceFile> after);

/// Finds a file or a type of one project in a later one that has the same types.
class Counterparts {
public:
    Counterparts(const Project& before, const Project& after)
        : m_filesBefore(before.files()), m_filesAfter(after.files()), m_typesBefore(before.types()),
          m_typesAfter(after.types())
    {
    }

    /// Null and what is built in stay as they are.
    const SourceFile* of(const SourceFile* file) const { return moved(file, m_filesBefore, m_filesAfter); }
    const Type* of(const Type* type) const { return moved(type, m_typesBefore, m_typesAfter); }
    Location placeOfType(Text name, Location before) const;

private:
    template <typename Item>
    static const Item* moved(const Item* item, std::span<const Item> from, std::span<const Item> to)
    {
        return liesIn(item, from) ? &to[static_cast<std::size_t>(item - from.data())] : item;
    }

    std::span<const SourceFile> m_filesBefore;
    std::span<const SourceFile> m_filesAfter;
    std::span<const Type> m_typesBefore;
    std::span<const Type> m_typesAfter;
};

} // namespace propscope
