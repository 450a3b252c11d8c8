#include "core/readers/package/uses/Reading.h"

#include "core/readers/package/blueprint/CompiledStruct.h"

namespace propscope::asset {

Reading::Reading(const Package& tables, FileUses& output)
    : package(tables), contents(output), values(tables, output.pool)
{
}

std::optional<Object> Reading::open(const Export& object)
{
    Object read = readObjectTentatively(package, object);
    if (read.rest.ok())
        return read;
    noteDamage(object);
    return std::nullopt;
}

std::optional<Object> Reading::open(Ref ref)
{
    const Export* object = package.exportOf(ref);
    return object ? open(*object) : std::nullopt;
}

void Reading::finish()
{
    if (!m_damaged.empty()) {
        const Phrase phrase = Phrase(
            "export-damaged", "Objects in this package that cannot be read: %1, the first being %2. Their values "
                              "and nodes are missing from the uses; the rest of the package was read.");
        contents.diagnostics.emplace_back(Severity::Warning, Line(),
                                          Message(phrase, m_damaged.size(), package.pathOf(*m_damaged.begin())));
    }
    if (values.isExhausted()) {
        contents.diagnostics.emplace_back(
            Severity::Note, Line(),
            Phrase("too-many-values", "This package stores more than 2,000,000 values. The rest show only their type "
                                      "and size, so uses of struct members may be missing."));
    }
}

Text Reading::typeName(Ref type)
{
    const auto [entry, isNew] = m_typeNames.try_emplace(type);
    if (isNew && type != Ref::Null) {
        // A Blueprint's nodes may name its skeleton class, which stands for the class itself.
        constexpr Text skeleton = "SKEL_";
        const std::string name = typeNameOf(package, type);
        entry->second = keep(Text(name).substr(name.starts_with(skeleton) ? skeleton.size() : 0));
    }
    return entry->second;
}

Text Reading::blueprintOf(const Export& object)
{
    // A level's Blueprint has the name of its map.
    const Export* outermost = package.outermostOf(object);
    return outermost == &object ? Text() : typeName(outermost->self);
}

Text Reading::dottedPath(const Value& parts)
{
    std::vector<Text> names;
    for (const Value& part : parts.items())
        names.push_back(part.text);
    return keep(joined(names, "."));
}

const Export* Reading::childOf(Ref outer, Text name)
{
    if (m_children.empty()) {
        for (const Export& object : package.exports())
            m_children.emplace(std::pair(object.outer, lowered(object.name.toString())), &object);
    }
    const auto found = m_children.find({outer, lowered(name)});
    return found == m_children.end() ? nullptr : found->second;
}

} // namespace propscope::asset
