#pragma once

#include "core/model/Diagnostic.h"

#include <deque>
#include <map>
#include <optional>

namespace propscope::t3d {

/// A line `Key=Value` or `Key(3)=Value`. A graph node's `CustomProperties Pin (...)` has the key "Pin".
struct Field {
    Text key;
    Text value;
    Line line;
};

/// The export declares each object in one block and gives its values in another; this is both.
struct Object {
    std::string name;
    /// A path, or in old exports a bare name.
    std::string classPath;
    std::vector<Field> fields;
    /// By name.
    std::map<std::string, Object*> children;
    Line line;
    /// False if the text ends within the block.
    bool closed = false;

    Text className() const;
    /// Empty if the key is absent.
    Text value(Text key) const;
    /// The items of an array.
    std::vector<Field> all(Text key) const;
};

struct ObjectTree {
    /// Their values are views of the text.
    std::deque<Object> objects;
    std::vector<const Object*> roots;
    std::optional<Diagnostic> fault;
};

/// True for a line such as `Begin Object ...`.
bool beginsBlock(Text line);
ObjectTree parseObjects(Text text);

} // namespace propscope::t3d
