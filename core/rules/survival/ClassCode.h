#pragma once

#include "core/model/Project.h"
#include "core/model/facts/Persistence.h"

#include <unordered_map>

namespace propscope {

/// What a hand-written Serialize does with one member.
struct Serializing {
    enum class Kind : std::uint8_t {
        /// No override names it.
        Untouched,
        Archives,
        /// It is archived under a condition, or named in another way.
        MayArchive,
        OnlyNames,
        /// The archive goes on to code that was not followed.
        HandsOver,
        /// The override is declared, but its body was not read.
        Unread,
        /// The project is a saved report without such bodies.
        NotRecorded,
    };

    Kind kind = Kind::Untouched;
    /// The class whose Serialize it is, and the line.
    const Type* type = nullptr;
    Location place;
    bool isEditorOnly = false;

    /// Whether the code may keep a value that the engine's own serializing drops.
    bool mayKeep(const Property& member) const;
};

/// The code of a project's classes that decides what is kept of their members. Get it from Project::derived.
class ClassCode {
public:
    explicit ClassCode(const Project& project);

    Serializing serializingOf(const Type& object, const Property& member) const;
    /// A Serialize of the class or an ancestor that does not call its parent's, which is what writes the properties.
    std::optional<Located<fact::SerializeBody>> serializeWithoutParent(const Type& object) const;
    /// In the object's class and its ancestors.
    std::vector<Located<fact::ObjectCreation>> creationsOf(const Type& object, const Property& member) const;
    /// The override of GetComponentInstanceData in the component's class or an ancestor from the project.
    std::optional<Location> instanceDataOverrideOf(const Type& component) const;

private:
    struct OfClass {
        std::optional<Location> serializeDeclared;
        std::optional<Located<fact::SerializeBody>> serialize;
        std::optional<Location> instanceDataOverride;
        std::unordered_map<Text, Located<fact::SerializedName>> serialized;
        std::unordered_map<Text, std::vector<Located<fact::ObjectCreation>>> creations;
    };
    /// Not for a built-in type.
    const OfClass* find(const Type& type) const;

    std::span<const Type> m_types;
    /// Few types have any, and every verdict asks.
    std::vector<bool> m_hasCode;
    std::unordered_map<const Type*, OfClass> m_classes;
    bool m_knowsBodies;
};

} // namespace propscope
