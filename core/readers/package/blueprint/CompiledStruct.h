#pragma once

#include "core/readers/package/blueprint/MetadataTable.h"

namespace propscope::asset {

/// What a compiled class, function and struct have in common: the engine's UStruct.
struct CompiledStruct {
    Ref super = Ref::Null;
    std::vector<Variable> variables;
    /// The data that is particular to a class or function.
    Cursor rest;
};

CompiledStruct readCompiledStruct(const Package& package, const MetadataTable& metadata, const Export& object);
/// How a TypeSpelling names a class, struct or enum: by its path, or by its name if this package holds it.
std::string typeNameOf(const Package& package, Ref type);

} // namespace propscope::asset
