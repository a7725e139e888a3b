metro_layer(USES engine)

# As slow as the engine when it is not optimised.
if(NOT MSVC)
    target_compile_options(metro_analysis PRIVATE -O3)
endif()
