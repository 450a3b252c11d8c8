#pragma once

USTRUCT(noexport)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY()
	TArray<FKnot> Knots;
};

USTRUCT(noexport)
struct FKnot
{
	GENERATED_BODY()
	UPROPERTY()
	TArray<FWick> Wicks;
};

USTRUCT(noexport)
struct FNearMiss
{
	GENERATED_BODY()
	UPROPERTY()
	FWick Wick;
};
