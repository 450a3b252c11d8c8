#pragma once

#include "core/readers/package/Package.h"

namespace propscope::asset {

/// A property's class, and the struct or enum that it names.
struct TagType {
    /// Such as "ArrayProperty". Empty where the file does not say.
    Name kind;
    /// Before UE 5.4 a container does not give this for what it holds.
    Name name;

    bool is(Text other) const { return kind.is(other); }
};

/// One saved property value. The value itself is read only when it is asked for.
struct Tag {
    Name name;
    TagType type;
    /// A container's element, or a map's key and value.
    std::array<TagType, 2> inner;
    Cursor value;
    /// Of a Blueprint variable.
    Guid guid;
    /// The element of a static array.
    std::int32_t index = 0;
    /// A bool is held in the tag itself.
    bool isTrue = false;
};

/// Reads one tag and moves past its value. Nothing at the end of a list of tags, and after a failure.
std::optional<Tag> readTag(const Package& package, Cursor& in);
/// Whether an array of structs has a tag for its items, behind its count.
bool hasInnerArrayTag(const Package& package);

/// The tagged properties of an object or struct. Those equal to their default are not saved, so each getter gives an
/// empty value for a key that is absent.
class Tags {
public:
    explicit Tags(const Package& package) : m_package(&package) {}
    /// Reads a struct's tags, and leaves the cursor behind them.
    Tags(const Package& package, Cursor& in);

    std::span<const Tag> all() const { return m_tags; }
    const Tag* find(Text key) const;
    bool flag(Text key) const;
    std::int32_t integer(Text key) const;
    Guid guid(Text key) const;
    Ref ref(Text key) const;
    std::vector<Ref> refs(Text key) const;
    /// A name or a string, whichever is stored: several members changed from one to the other.
    std::string name(Text key) const;
    std::string string(Text key) const;
    /// An FText's source string.
    std::string text(Text key) const;
    /// The members of a struct.
    Tags members(Text key) const;
    /// The items of an array of structs.
    std::vector<Tags> structs(Text key) const;

private:
    const Package* m_package;
    std::vector<Tag> m_tags;
};

/// An export's tags, and the data of its class that follows them.
struct Object {
    Tags tags;
    Cursor rest;
};

Object readObject(const Package& package, const Export& object);
/// Damage here leaves the file sound: the tags before it are returned, and `rest` has failed.
Object readObjectTentatively(const Package& package, const Export& object);

} // namespace propscope::asset
