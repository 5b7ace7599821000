#version 330 core
// An ordinary depth pass has nothing to do: the rasteriser writes each triangle's depth.
void main() {}
