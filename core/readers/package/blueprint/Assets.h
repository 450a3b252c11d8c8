#pragma once

#include "core/model/SourceFile.h"
#include "core/readers/package/Package.h"

/// One reader for each kind of asset that matters.
namespace propscope::asset {

/// Nothing if the object is no Blueprint after all, but an asset whose class has a name like one.
std::optional<TypeDecl> readBlueprint(const Package& package, const Export& blueprint, FileContents& contents);
TypeDecl readUserStruct(const Package& package, const Export& type, Pool& pool);
TypeDecl readUserEnum(const Package& package, const Export& type, Pool& pool);
Rig readRig(const Package& package, const Export& asset, RigKind kind, Pool& pool);

} // namespace propscope::asset
