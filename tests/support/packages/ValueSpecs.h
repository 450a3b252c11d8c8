#pragma once

#include "core/model/Value.h"

#include <QByteArray>

#include <functional>

namespace propscope::test {

class PackageWriter;

/// Writes one tag.
using ValueSpec = std::function<QByteArray(PackageWriter&)>;
using ValueSpecs = std::vector<ValueSpec>;

QByteArray tagsOf(PackageWriter& package, const ValueSpecs& values);

/// A GUID that stands for the seed.
Guid guidOf(Text seed);

ValueSpec boolValue(const std::string& name, bool value);
ValueSpec intValue(const std::string& name, int value);
ValueSpec floatValue(const std::string& name, float value, Guid guid = {});
ValueSpec nameValue(const std::string& name, const std::string& value);
ValueSpec stringValue(const std::string& name, const std::string& value);
ValueSpec enumValue(const std::string& name, const std::string& type, const std::string& enumerator);
ValueSpec objectValue(const std::string& name, const std::string& path);
/// `path` is `/Package.Asset`, with or without `:Subobject`.
ValueSpec softValue(const std::string& name, const std::string& path);
ValueSpec vectorValue(const std::string& name, double x, double y, double z);
ValueSpec structValue(const std::string& name, const std::string& type, const ValueSpecs& members);
ValueSpec structsValue(const std::string& name, const std::string& type, const std::vector<ValueSpecs>& items);

} // namespace propscope::test
