#include <cmath>
#include <cstdio>
#include <sycl/sycl.hpp>

using namespace std;
using namespace sycl;

int main() {
  sycl::queue queue;
  float *value = malloc_shared<float>(1, queue);
  float area = 1764;
  queue.single_task([=] { *value = sycl::sqrt(area); }).wait();
  printf("result: %g\n", *value);
  sycl::free(value, queue);
}
