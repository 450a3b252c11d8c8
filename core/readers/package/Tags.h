#pragma once

#include "core/readers/package/Package.h"

namespace propscope::asset {

/// One saved property value. The value itself is read only when it is asked for.
struct Tag {
    Name name;
    /// Such as "ArrayProperty".
    Name type;
    Cursor value;
    /// A bool is held in the tag itself.
    bool isTrue = false;
};

/// The tagged properties of an object or struct. Those equal to their default are not saved, so each getter gives an
/// empty value for a key that is absent.
class Tags {
public:
    /// Reads a struct's tags, and leaves the cursor behind them.
    Tags(const Package& package, Cursor& in);

    std::span<const Tag> all() const { return m_tags; }
    const Tag* find(Text key) const;
    Ref ref(Text key) const;
    std::string name(Text key) const;
    std::string string(Text key) const;
    /// An FText's source string.
    std::string text(Text key) const;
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
/// Damage here is overlooked: the tags before it are returned.
Tags readTagsTentatively(const Package& package, const Export& object);
/// Reads an FText that was typed in. Any other kind fails the cursor.
std::string readText(const Package& package, Cursor& in);

} // namespace propscope::asset
