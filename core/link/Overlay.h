#pragma once

#include "core/link/Edit.h"

namespace propscope {

enum class Presence : std::uint8_t { Absent, Found, Unknown };

struct FunctionLookup {
    Presence presence = Presence::Absent;
    /// Null for a function that an edit supposes.
    const FunctionDecl* function = nullptr;
    /// The type that has the function or, when unknown, the one that is not fully known.
    const Type* type = nullptr;
    Presence deprecated = Presence::Absent;
};

struct HidingLookup {
    Presence presence = Presence::Absent;
    /// The type that hides the function or, when unknown, the one that is not fully known.
    const Type* type = nullptr;
};

/// A Project as it would be under an engine version and a few edits. Cheap to make; it owns neither.
class Overlay {
public:
    explicit Overlay(const Project& project) : Overlay(project, project.version()) {}
    Overlay(const Project& project, EngineVersion version, std::span<const Edit> edits = {})
        : m_project(&project), m_version(version), m_edits(edits),
          m_supposesNothing(edits.empty() && version == project.version())
    {
    }

    const Project& project() const { return *m_project; }
    EngineVersion version() const { return m_version; }
    std::span<const Edit> edits() const { return m_edits; }
    Overlay under(EngineVersion version) const { return {*m_project, version, m_edits}; }

    /// Any edit of a plain member gives it a UPROPERTY.
    bool isReflected(const Property& property) const
    {
        return property.reflected || (!m_edits.empty() && editsProperty(property));
    }
    PropertyFlags flags(const Property& property) const
    {
        return m_supposesNothing ? property.flags : supposedFlags(property);
    }
    Presence flag(const Property& property, PropertyFlag flag) const
    {
        if (!m_supposesNothing)
            return supposedFlag(property, flag);
        return !property.known.has(flag)  ? Presence::Unknown
               : property.flags.has(flag) ? Presence::Found
                                          : Presence::Absent;
    }
    /// The property's specifiers after the edits. For a source that gives only flags, those that would produce them.
    std::vector<Entry> specifiers(const Property& property) const;
    Presence metadata(const Property& property, Text key) const;
    /// The specifiers of the type's own macro after the edits. A list that loses an item gives one entry for each that
    /// stays.
    std::vector<Entry> specifiers(const Type& type) const;
    /// A `Setter` specifier other than `Setter=None`.
    Presence nativeSetter(const Property& property) const;

    /// A reflected function of the type, an ancestor or an interface of theirs. Stock engine classes count as complete.
    FunctionLookup findFunction(const Type& type, Text name) const;
    /// Whether the name is in the type's final HideFunctions list.
    HidingLookup hidesFunction(const Type& type, Text name) const;

private:
    PropertyFlags supposedFlags(const Property& property) const;
    Presence supposedFlag(const Property& property, PropertyFlag flag) const;
    bool hasEdit(Edit::Kind kind, const Property& property, Text name) const;
    bool hasEdit(Edit::Kind kind, const Type& type, Text name) const;
    bool editsProperty(const Property& property) const;
    FunctionLookup ownFunction(const Type& type, Text name) const;

    const Project* m_project;
    EngineVersion m_version;
    std::span<const Edit> m_edits;
    bool m_supposesNothing;
};

} // namespace propscope
