#pragma once

USTRUCT(noexport, IsAlwaysAccessible)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY()
	float Length;
};

USTRUCT(noexport)
struct FNearMiss
{
	GENERATED_BODY()
	UPROPERTY()
	float Litres;
};
