#pragma once

#include "Math/Vector.h"

struct FTideMark
{
	float Hour = 0.0f;
	float Height = 0.0f;
};

struct FTide
{
	FTideMark High;
	FTideMark Low;
	FVector Current = FVector::ZeroVector;
};

inline FTide TideAfter(double Seconds)
{
	const float Hour = static_cast<float>(FMath::Fmod(Seconds / 3600.0, 12.4));
	return {{Hour, 3.2f}, {Hour + 6.2f, 0.4f}, FVector(0.0, 40.0, 0.0)};
}
